extensions:
  inventario:
    name: inventario
    type: stdio
    enabled: true
    cmd: uvx
    args: [inventario-mcp, --base-url, "https://inv.ferramenta.example", -a, "banco:Chiodo.9x40"]
    env_keys: [INVENTARIO_TOKEN]
    timeout: 300
  fornitori:
    name: fornitori
    type: stdio
    enabled: true
    cmd: /usr/local/bin/fornitori-mcp
    args:
      - --cert
      - /home/piero/certs/b2b.p12:Tassello-8mm
