name: clinic
services:
  rota-mcp:
    image: registry.elmclinic.example/rota-mcp:2.5.1@sha256:184255bb3b61baf937f3849712af087cd9792f4c966ac19988a693cb818bde33
    command:
      - --listen
      - :9000
      - --upstream-auth
      - rota:NightShift_0430
      - --client-cert
      - /certs/rota.pfx:wardSeven!
    ports:
      - 127.0.0.1:9000:9000
    environment:
      SESSION_SECRET_NEXT: >-
        AQv7sUOpV0P9MkHWYKAFi1UzhIo6M1QYKYTKhnufRHww
      DB_PASSWORD_FILE: /run/secrets/rota_db
    secrets:
      - rota_db
secrets:
  rota_db:
    file: ./secrets/rota_db.txt
