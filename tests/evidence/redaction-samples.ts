// biome-ignore-all lint/suspicious/noTemplateCurlyInString: variable references are what the samples hold

const lines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.replaceAll('⏎', '\n').replaceAll('⇥', '\t'));

/** Places where a secret stands, marked §. ⏎ is a line break and ⇥ a tab. */
export const PLACES = lines(String.raw`
> authorization: bearer §⏎> Accept: */*
Authorization: §
ldapsearch -H ldaps://dc -D "CN=Mario Rossi,OU=IT,DC=a" -w §
sqlcmd -S tcp:srv,1433 -U sa -P §
mysql --init-command="SET a=1;" -p§ erp
gbak -b -user SYSDBA -pas § a.fdb
C:\mcp>erp-mcp --password ^⏎Ancora? § ^⏎Ancora? --port 3000
C:\mcp>erp-mcp -u mario ^⏎More? -p ^⏎More?   §
echo ^<password^>§^</password^>
ipmitool -I lanplus -H bmc -P § power status
erp-cli -username mario -passw §
<add key="Smtp:Password" value="§" />
{"name": "Erp:ApiKey", "value": "§", "slotSetting": false}
{"Name": "/prod/erp/password", "Value": "§"}
{"name": "API key", "value": "§"}
<entry key="db.password">§</entry>
<Password encrypted="false">§</Password>
<password><![CDATA[§]]></password>
<setting name="ErpPassword" serializeAs="String">⏎  <value>§</value>
<password>⏎  §⏎</password>
ftp.login("mario", "§")
odoo.login('db', 'admin', '§')
conn = DriverManager.getConnection(url, "erp", "§");
$pdo = new PDO($dsn, 'erp', '§');
req.SetBasicAuth("mario", "§")
auth = HTTPDigestAuth(user, "§")
neo4j.auth.basic('neo4j', '§')
new AuthenticationHeaderValue("Bearer", "§");
define( "AUTH_KEY",   "§" );
props.setProperty(⏎  "password",⏎  "§")
client.setPassword("§");
builder.apiKey("§").build()
new AzureKeyCredential("§")
tokens:⏎- ERP_TOKEN⏎- §
passwords:⏎  anna: null⏎  mario: §
"apiKeys": {"mario": "§"}
Kennwort=§
"senha": "§"
CLAVE_API=§
PASSWORD_DB: §
parolaChiave: "§"
-Dspring.datasource.password=§
/p:Password=§
cmdkey /add:srv /user:mario /pass:§
sc config erp obj= mcp password= §
psexec \\srv -u mario -p § cmd
rabbitmqctl add_user mcp §
aws configure set aws_secret_access_key §
wget --http-password § https://a.example
mosquitto_sub -h mq -u mcp -P §
kubectl create secret generic erp --from-literal=dsn=§
dotnet user-secrets set "Erp:ApiKey" "§"
[Environment]::SetEnvironmentVariable("ERP_KEY", "§", "User")
vault login §
ALTER USER mcp WITH PASSWORD = '§';
CREATE USER mcp IDENTIFIED BY §;
Passwort: §
mot_de_passe=§
contraseña: §
Proxy-Authorization: Basic §
Authorization: Token §
Authorization: Zoho-oauthtoken §
Authorization: token §⏎Host: example.com
Authorization: Sage §
Authorization: Token token="§"
Authorization: Bearer⏎> §⏎> Host: example.com
* [HTTP/2] [1] [authorization: Bearer §]
* h2h3 [x-api-key: §]
curl -H "Authorization:Bearer §" https://example.com
curl -H 'X-Auth-Token: §' -H 'Accept: */*'
curl -H "Ocp-Apim-Subscription-Key: §"
curl -H ^"x-api-key: §^" ^
curl --oauth2-bearer § https://example.com
curl -u mario:§ https://example.com
curl -sSu 'mario:§' https://example.com
curl --user "mario@example.com:§" https://example.com
curl -u §: https://example.com
curl -b "sid=§; lang=$LANG" https://example.com
curl --cookie 'gestionale=§' https://example.com
curl -d grant_type=refresh_token -d refresh_token=§ -d client_id=app
curl -d "code=§&grant_type=authorization_code"
curl -d code=§ -d grant_type=authorization_code
curl --data-urlencode "client_secret=§"
curl -d "{\"user\":\"anna\",\"password\":\"§\"}"
http :8080/mcp X-API-Key:§
< Set-Cookie: connect.sid=§; Path=/; Expires=Fri, 25 Dec 2026 12:00:00 GMT; HttpOnly
Cookie: a=$A; PHPSESSID=§
{"set-cookie":["id=§; Secure"]}
example.com⇥FALSE⇥/⇥TRUE⇥0⇥sid⇥§
Mcp-Session-Id: §
data: /messages?sessionId=§
data: /messages/?session_id=§
https://example.com/app;jsessionid=§
Session initialized with ID: §
Created new transport with session ID: §
Headers : {[Mcp-Session-Id, §], [Date, today]}
Mcp-Session-Id    {§}
$headers = @{ "X-API-Key" = "§"; Accept = 'application/json' }
$headers["Authorization"] = "Bearer §"
$headers.Add("X-Api-Key", "§")
$env:GESTIONALE_TOKEN = '§'
$p = ConvertTo-SecureString "§" -AsPlainText -Force
Connect-Erp -ClientSecret § -Verbose
[Environment]::SetEnvironmentVariable("ERP_TOKEN", "§", "User")
set ERP_PASSWORD=§
gh secret set ERP --body §
setx ERP_API_KEY "§"
export TOKEN_ANNA=§
export TOKEN2="§"
# OLD_API_KEY=§
PGPASSWORD=§ psql -h db
DB_PASS=§ npx server@1.2.3
MYSQL_PWD=§
DBPASS=§
SMTP_PASSWORD = § # posta
AWS_SECRET_ACCESS_KEY=§
SECRET_KEY_BASE=§
ERP_CREDENTIALS=§
ERP_AUTH=§
CHIAVE_API=§
ODOO_PAROLA_CHIAVE=§
ENV API_KEY §
docker run -e API_KEY=§ -e "MODE=read" image:1.2
docker run --env "DB_PASSWORD=§" image:1.2
docker login -u mario -p § registry.example.com
mysql -u root -p§ erp
sshpass -p '§' ssh host
redis-cli -h db -a § ping
sqlcmd -S db -U sa -P §
npx server --token=§ --read-only
npx server --api-key \⏎  § --read-only
{"args":["--access-token","§","--read-only"]}
{"args":[⏎  "--password",⏎  "§"⏎]}
{"args":["--header","X-API-Key:§"]}
{"args":["-e","API_TOKEN=§","image"]}
{"env":{"AUTH_HEADER":"Bearer §"}}
{"env":{"OPENAPI_MCP_HEADERS":"{\"Authorization\": \"Bearer §\", \"Version\": \"1\"}"}}
{"text":"{\"inner\":\"{\\\"apiKey\\\":\\\"§\\\"}\"}"}
{"log":"GET /\r\nx-api-key: §\r\nHost: example.com"}
{"log":"A=1\nPASSWORD=§\nB=2"}
{"access_token":"§","token_type":"Bearer","expires_in":3600}
{"code":"§","redirect_uri":"http://localhost/cb"}
{"state":"§"}
{"code_verifier":"§"}
{"name":"X-Api-Key","value":"§"}
{"apiKeys":["$A","§"]}
{"password":⏎  "§"}
{"auths":{"example.com":{"auth":"§"}}}
{"url":"https:\/\/example.com\/mcp?a=1\u0026key=§"}
{"url":"postgres:\/\/app:§@db\/erp"}
{'client_secret': '§', 'scope': 'read'}
“apiKey”: “§”,
args:⏎  - --token⏎  - §⏎  - --read-only
env:⏎  - name: DB_PASSWORD⏎    value: §
environment:⏎  - ERP_SECRET=§⏎  - MODE=read
db:⏎  password: § # produzione⏎  host: db
secret: >-⏎  §⏎next: 1
api_key:⏎  §
http_headers = { "X-Key" = "§" }
bearer_token = """§"""
//registry.example.com/:_authToken=§
spring.datasource.password=§
<password>§</password>
<add key="ApiKey" value="§" />
machine example.com login mario password §
db:5432:erp:mario:§
Server=db;User Id=sa;Password=§;Encrypt=true
"Driver={ODBC};Uid=sa;Pwd=§"
host=db user=app password=§ sslmode=require
AccountName=a;AccountKey=§;EndpointSuffix=example.com
jdbc:mysql://db/erp?user=app&password=§&ssl=true
jdbc:oracle:thin:app/§@db:1521/erp
mongodb+srv://app:§@cluster.example.com/erp
redis://:§@cache:6379
app:§@tcp(db:3306)/erp
https://example.com/mcp?key=§
https://example.com/mcp?a=1&amp;token=§&amp;b=2
https://example.com/cb#access_token=§&token_type=bearer
https://example.com/file?sv=1&sig=§
https://example.com/s/§/mcp
https://example.com/mcp?k=§
GET /cb?code=§&iss=a HTTP/1.1
> POST /s/§/mcp HTTP/1.1
https://example.com/go?to=https%3A%2F%2Fa.example%2Fmcp%3Fapi_key%3D§%26b%3D1
https://example.com/go?h=Bearer%20§
https://example.com/go?dsn=postgres%3A%2F%2Fapp%3A§%40db
const apiKey = process.env.API_KEY || '§';
API_KEY: str = "§"
key = os.getenv("ERP_KEY", "§")
if (token === '§') next();
requests.get(url, auth=("mario", "§"))
'password' => '§',
**Password:** §
| API key | § |
La password è §.
la password del gestionale di prova è: §
La password per l'utente mario è «§», poi cambiala
la pwd e' § e scade domani
Utente: mario Password: §
Password:⏎§
Ecco la chiave API:⏎⏎§⏎⏎Saluti
Le credenziali sono mario / §
Entra con mario / §
La parola d'ordine è §
il token è § (scade domani)
The password for the test account is "§".
I changed the password to § yesterday
Use § as the password
my API key is §, keep it safe
user mario, pass §
Le credenziali di prova sono mario e §
la password per entrare nel gestionale di prova della sede di Forlì con l'utente mario è §
Il codice di autorizzazione era §.
mario:§@db.example.com:5432/erp
[(b'x-api-key', b'§')]
{"apiKey": {"value": "§"}}
{"id":"erp","password":true,"default":"§"}
https://example.com/logout?id_token_hint=§
| Servizio | Utente | Password |⏎|---|---|---|⏎| Gestionale | admin | § |
Utente⇥Password⇥Note⏎mario⇥§⇥prova⏎anna⇥$PASS⇥prova
servizio;password;note⏎erp;§;prova⏎Saluti
echo "§" | docker login --username officina --password-stdin
smbclient //nas/dati -U 'mario%§'
htpasswd -b /etc/nginx/.htpasswd mario §
ldapsearch -x -D cn=admin -w § -LLL
7z a -p§ backup.7z dati
psexec \\srv01 -u admin -p § cmd
mosquitto_sub -u mcp -P § -t ordini
net use Z: \\nas\dati /user:UFFICIO\mario §
net use \\nas\dati § /user:mario
net user mcpsvc § /add
schtasks /create /tn MCP /ru mcpsvc /rp §
ngrok config add-authtoken §
proxy_set_header X-Api-Key §;
RequestHeader set X-Api-Key "§"
la pasword è §
https://example.com/login?ticket=§
{"log":"\u001b[33mpass\u001b[0mword=§"}
"args": ["mcp-server-pg", "-U", "erp", "-W", "§"]
DB_PASSWORD_PROD=§
PASSWORD_HOST=§
ERP_PASSWORD_2=§
SECRET_USER=§
API_KEY_SERVER=§
TOKEN_DOMAIN=§
client_secret_value: §
"passwordAdmin": "§"
"MASTER_KEY_V2": "§"
ADMIN_PWD_OLD='§'
password_store=§
PASSWORD_PROVIDER=§
SQLPASSWORD=§
"args": ["--db-pass", "§"]
"args": ["-h", "db", "-U", "sa", "-P", "§"]
"args": ["erp-mcp", "-p", "§"]
"args": ["--user=erp", "-p", "§"]
args = ["-u", "root", "-p§", "erp"]
args:⏎  - -u⏎  - erp⏎  - -p⏎  - §⏎  - --ro
command: ["redis-server", "--requirepass", "§"]
"command": "redis-cli", "args": ["-h", "cache", "-a", "§"]
"command": "sshpass",⏎  "args": [⏎    "-p",⏎    "§",⏎    "ssh"]
http -a mario:§ POST :8080/mcp
wget --http-password=§ https://example.com
wget --password § https://example.com
curl --cert ./client.pem:§ https://example.com
curl -E "C:\certs\a.pfx:§" https://example.com
curl --key k.pem --pass § https://example.com
curl --proxy-user 'DOM\mario:§' https://example.com
keytool -list -storepass § -keystore a.jks
plink -ssh erp@host -pw §
mongosh "mongodb://db/erp" --username erp -p §
mysqldump -uroot -p'§' erp
isql-fb -user SYSDBA -password §
db2 connect to erp user mario using §
sqlcmd -S srv -U sa -P "§" -Q "select 1"
java -Djavax.net.ssl.keyStorePassword=§ -jar a.jar
docker run -e MYSQL_ROOT_PASSWORD=§ -p 3306:3306 mysql:8
kubectl create secret generic erp --from-literal=password=§
az login --service-principal -u app -p § --tenant t
{"erp_code": {"type": "string", "sensitive": true, "default": "§"}}
{"name": "ERP_LOGIN", "isSecret": true, "value": "§"}
{"value": "§", "name": "ERP_LOGIN", "is_secret": true}
{"key": "accesso", "value": "§", "type": "secret", "enabled": true}
{"key": "password", "value": "§", "type": "string"}
{"value": "§", "key": "password"}
{"key": "value", "value": "§", "type": "string"}
{"name": "erp", "value": "§", "path": "/", "httpOnly": true}
"cookies": [{"name": "gestionale", "value": "§"}]
{"name": "Authorization", "value": "Bearer §"}
{"default": "§", "description": "Use {y}", "sensitive": true}
variable "erp" {⏎  default   = "§"⏎  sensitive = true⏎}
erp_login:⏎  type: string⏎  secret: true⏎  default: §
- key: ERP_LOGIN⏎  value: §⏎  sensitive: true
[user_config.erp]⏎sensitive = true⏎default = "§"
<property name="hibernate.connection.password">§</property>
<Parameter Name="Accesso" Sensitive="true" Value="§"/>
curl ^"https://example.com/mcp^" -H ^"authorization: Bearer §^" ^
--data-raw ^"^{^\^"password^\^":^\^"§^\^"^}^"
--data-raw "^{^\^"client_secret^\^":^\^"§^\^"^}"
curl https://example.com/mcp?a=1^&api_key=§^&b=2
curl ^"https://example.com/mcp?a=1^&token=§^&b=2^"
-b ^"lang=$L; erp=§^" ^
set "ERP_TOKEN=§"
curl http://localhost:6277/stdio?env=^%^7B^%^22ERP_PASSWORD^%^22^%^3A^%^22§^%^22^%^7D
-H "x-api-key: §" ^
-d "{""password"":""§""}"
$cred = New-Object PSCredential("mario", (ConvertTo-SecureString '§' -AsPlainText -Force))
Data Source=srv;User ID=sa;Password='§';
jdbc:sqlserver://db:1433;databaseName=erp;user=sa;password=§;encrypt=true
DATABASE_URL="postgresql://erp:§@db:5432/erp?schema=public"
define('DB_PASSWORD', '§');
grant_type=refresh_token&refresh_token=§&client_id=a
{"body":"{\"refresh_token\":\"§\"}"}
{"headers":[["authorization","Bearer §"]]}
{"headers":{"set-cookie":"erp=§; Path=/"}}
{"text":"env:\n  - name: DB_PASSWORD\n    value: §\n"}
{"cmd":"mysql -u root -p§ erp"}
claude mcp add erp -e ERP_KEY=§ -- npx erp
claude mcp add --transport http erp https://example.com/mcp --header "X-Access: Bearer §"
Ti mando la password del DB: §
la pw di mario è §, poi cambiala
User: admin Pwd: §
password nuova §
`).concat([
  '"Authorization": "Bearer ${TOKEN:-§}"',
  'url: https://example.com/${API_KEY:-§}',
  'password: ${DB_PASSWORD:§}',
  'X=${ERP_SECRET:=§}',
  'password: ${DB:-§}',
  'The token is `§`.',
  '-Body "{`"password`":`"§`"}"',
  '{"default": "§", "description": "Use ${x} or {y}", "sensitive": true}',
]);

/** Texts that hold no secret. */
export const HARMLESS = lines(String.raw`
ScadenzaPassword=2026-01-31
Niccolò D'Amico, Via dei Mille 12/B, 47121 Forlì (FC), P.IVA IT01234567890
mario.rossi@example.com, +39 0543 123456, RSSMRA80A01H501U, IT60X0542811101000000123456
Screenshot 2026-12-25 at 10.41.07.png
IMG_20261225_104107_HDR.jpg
VerbaleCollaudoGestionale2026Q4_v2.pdf
token-audience-401.txt
INFO user=giulia token_sub=giulia
passport.authenticate("jwt", { session: false })
const password = requireSecret("ERP_PASSWORD_2");
{"name": "Cambia password", "type": "button"}
secrets:⏎  - erp_password⏎  - db_password_2
<token>⏎  <issuer>erp</issuer>⏎</token>
kubectl create configmap erp --from-literal=mode=production
It listens on http://localhost:47110.
http://host:port
TOKEN_TTL_SECONDS=3600
{"token_fp":"sha256:da764fb9347a86b7"}
La password è cifrata con Argon2id e il token scade dopo 3600s.
La password è obbligatoria. La chiave è nel vault. Il token è firmato RS256.
Password: ogni utente ha la sua.
Token: scade dopo un'ora.
Authorization: the server checks the audience of every bearer token.
The password is never stored. The password is hashed. The key is rotated every 90 days.
Login with Microsoft365 and OAuth2.1; we use Bearer tokens, not Basic authentication.
Il token viene verificato da mcp-remote@0.1.16 come da RFC8707.
Accesso: OAuth2 con Keycloak
https://mcp.example.com/v1/gestionale-produzione/mcp
https://login.microsoftonline.com/3f2504e0-4f89-41d3-9a0c-0305e82c3301/v2.0
https://github.com/advisories/GHSA-6xpm-ggf7-wc3p
https://example.com/.well-known/oauth-protected-resource/mcp
https://example.com/authorize?client_id=s6BhdRkqt3Zx81LmQp0aTy&code_challenge=G7HGhXZ0uicOW2OivMrTcdeOnGFG3hE1F9xfpjTnoK8&code_challenge_method=S256&scope=secrets%3Aread+token%3Awrite
http://localhost:3000/users/@me
ssh://git@example.com/erp.git
Authorization: Bearer $TOKEN_ALTRO
Authorization: Bearer $env:TOKEN
Authorization: Bearer %TOKEN%
Authorization: Bearer <your token>
Authorization: Bearer $(cat token.txt)
> Authorization: Bearer ⏎> Content-Type: application/json
curl -H "Authorization: Bearer " -H "X-Api-Key: " https://example.com
curl -H "Mcp-Session-Id: $SID" -u "$USER:$PASS" https://example.com
WWW-Authenticate: Bearer realm="mcp", error="invalid_token", scope="fatture:leggi"
Access-Control-Allow-Headers: Authorization, Mcp-Session-Id, Content-Type
Access-Control-Allow-Credentials: true
{"error":{"code":-32001,"message":"Invalid token: signature verification failed"}}
{"error":"Unauthorized: missing bearer token","code":"invalid_token"}
{"message":"Bad Request: No valid session ID provided"}
{"scopes_supported":["secrets:read","api_keys:write","session:role:any","password:reset"]}
{"name":"reset_password","inputSchema":{"properties":{"password":{"type":"string"}},"required":["password","username"]}}
{"autoApprove":["get_token","list_api_keys","create_session2"]}
{"permission":{"erp_reset_password":"ask","get_secret":"allow"}}
{"args":["-e","ERP_TOKEN","ghcr.io/acme/erp:1.2.3","--token-file","/run/secrets/erp"]}
{"args":["--no-auth","@acme/server"]}
npx server --no-auth mcp-remote@0.1.16
{"jsonwebtoken":"^9.0.2","js-tokens":"4.0.0","cookie":"~0.7.1","@octokit/auth-token":"latest","cookie-signature":"1.x"}
tiktoken==0.7.0⏎secretstorage>=3.3⏎keyring = "^25.1"⏎tokenizers    0.19.1
cookie@0.7.1:⏎  resolution: {integrity: sha512-6DnInpx7SJ2AK3+CTUE/ZM0vWTUboZCegxhC2xiIydHR9jNuTAASBrfEpHhiGOZw/nX51bHt6YQl8jsGo4y/0w==}
cookie:⏎  specifier: ^0.7.1⏎  version: 0.7.1
resolved "https://registry.example.com/cookie/-/cookie-0.7.1.tgz#2f73c42142d5d5cf71310a74fc4ae61670e5dbc9"
url = "https://files.example.com/packages/7d/3a/9f1c0e5b7a2d4c6e8f0a1b3c5d7e9f1a2b4c6d8e0f1a3b5c7d9e1f2a4b6c/mcp-1.23.0.tar.gz"
github.com/acme/go-sdk v1.2.0 h1:Y23co09300CEk8iZ/tMxIX1dVmKZkzoSBZOpJwUnc/s=
golang.org/x/oauth2 v0.0.0-20240101000000-abcdef123456
commit 2f73c42142d5d5cf71310a74fc4ae61670e5dbc9
token_sha256=377f17561940 token fingerprint 377f17561940
ETag: W/"6c-Nmn7Ev3th5TAyS/gRykoFCPxIjg"
x-request-id: 3f2504e0-4f89-41d3-9a0c-0305e82c3301
bearer_token_env_var = "ERP_TOKEN"
env_http_headers = { "X-API-Key" = "ERP_API_KEY" }
API_KEY=⏎LOG_LEVEL=debug
PWD=/home/mario
GOOGLE_APPLICATION_CREDENTIALS=C:\chiavi\erp.json
docker run -u 1000:1000 -p 127.0.0.1:8080:8080 image
LocalPort : 8080⏎State     : Established
const token = req.headers.authorization;
token = await getToken(user)
return fetch(url, { token: accessToken, credentials: 'include' });
def login(password: str, token: Optional[str] = None):
The password is managed by our IT provider and the token is short-lived.
The password is case-sensitive.
La password è scaduta!
Password: sconosciuta
Password: N/D
Password: 2FA attiva
token: read-only
Le credenziali sono su Keycloak26, chiedi a B2Bservice.
La password è gestita da Aruba2 Cloud
Password inviata a luca@studio.example
Password reimpostata, ticket HD-20431.
Ticket: HD-204318
Token Srl, P.IVA IT01234567890
Vedi **Fatture2026** e Ticket#4821
https://docs.google.com/document/d/1aB3dE5fG7hI9jK1lM3nO5pQ7rS9tU1vW3xY5zA7bC9d/edit
https://www.notion.so/officina/Verbale-collaudo-1f2e3d4c5b6a79881f2e3d4c5b6a7988
https://app.example.com/tickets/3f2504e0-4f89-41d3-9a0c-0305e82c3301
https://example.com/docs/MCP-Collaudo-2026-Rev2
| Utente | Password |⏎|---|---|⏎| mario | cambiata |⏎| anna | nel vault |
psql -U mcp -p 5432 erp⏎net user mario /domain⏎net use Z: \\nas\dati /user:mario *
docker run -u node -p 3000:3000 image⏎curl -u %USER%:%PASS% https://example.com
{"description":"Returns the token \u2014 never the password \u2013 of a key\u2019s owner"}
La chiave \u00e8 nel vault \u2014 chiedi a Luca
{"key": "X-Request-ID", "value": "1"}
{"key": "MCP-Protocol-Version", "value": "2025-11-25"}
{"value": "application/json", "key": "Accept"}
{"key": "Accept-Encoding"}
{"key": "Content-MD5", "disabled": true}
- key: Mcp-Method⏎  value: tools/list
{"key":"baseUrl2","value":"https://example.com"}
{"name": "DB_HOST", "value": "db1.internal", "isSecret": false}
{"name": "LOG_LEVEL", "default": "debug"}, {"name": "API_KEY", "isSecret": true}
TOKEN_TYPE=Bearer⏎TOKEN_ALG=RS256⏎PASSWORD_MIN_LENGTH=12⏎SECRET_NAME=erp-prod-2⏎API_KEY_HEADER=X-Api-Key
TOKEN_FILE=token1.txt⏎KEY_PATH=keys/erp2.pem⏎TOKEN_EXPIRES_IN=15m⏎AUTH_SERVER=keycloak1
TOKEN_SERVER=https://login.example.com
{"token_endpoint_auth_methods_supported":["client_secret_post"],"token_endpoint_auth_method":"none"}
{"client_secret_expires_at":0,"access_token_ttl":3600}
{"dependencies":{"generate-password":"1.7.1","secret-handshake":"1.1.20","api-key":"2.0.0"}}
"node_modules/@inquirer/password": {⏎ "version": "4.0.1"
mkdir -p dist2 && docker compose -p erp2 up && ssh -p 2222 erp@host
npx -y -p @acme/erp@1.2.3 erp-mcp
uvx -p 3.12 erp-mcp
docker run -u node -p 8080 image
docker run -u app -P erp/mcp:1.2
["run", "-u", "app", "-p", "127.0.0.1:8080:8080", "erp"]
git push -u origin main && mkdir -p build
python -u server.py -p stdio
claude -p "elenca le fatture"
ss -a sport:8080
docker ps -a --format table
curl --cert client.pem --key client.key https://example.com
curl -E C:\certs\a.pem https://example.com
grep -E 'Host:|Origin:' log.txt
grep -E "authorization:.*" log.txt
rsync -a host:/srv/erp .
secretKeyRef:⏎  name: erp-secrets⏎  key: db-password
secrets:⏎  - mcp_token⏎  - db_password2
envFrom:⏎  - secretRef:⏎      name: erp2
secretName: erp-tls-2026
"password": {"type": "string", "description": "The user's password", "minLength": 8}
"api_key": {"type": "string", "default": ""}
"token": {"type":"string","default":"USDC"}
Spring: org.springframework.security:spring-security-oauth2-core:jar:6.2.1:compile
io.jsonwebtoken:jjwt-api:jar:0.12.5:compile
com.auth0:java-jwt:jar:4.4.0:compile
   > Microsoft.IdentityModel.Tokens      7.1.2       7.1.2
   > System.IdentityModel.Tokens.Jwt     8.0.1   8.0.1
[INFO] +- com.azure:azure-security-keyvault-secrets:jar:4.8.0:compile
<PackageReference Include="Azure.Security.KeyVault.Secrets" Version="4.6.0" />
{"error":"invalid_token","error_description":"The access token expired 3600s ago"}
{"purpose":"made-up-key","credential":{"kind":"key","header":"X-API-Key"}}
{"grant_types_supported":["implicit","authorization_code","refresh_token"]}
{"grant_types":["authorization_code","refresh_token"],"response_types":["code","id_token"]}
{"token_endpoint_auth_methods_supported":["client_secret_basic","client_secret_post","private_key_jwt"]}
{"allowedHeaders":["authorization","content-type"],"exposedHeaders":["mcp-session-id","mcp-protocol-version"]}
postgres://user:$PASS@db/erp is the address
search -status:dropped -author:anna
{"tools":[{"name":"VPS_getPostInstallScriptsV1","description":"Use state=closed, tagKey='url' or db://user:pass@host"}]}
X-API-Key: wrong0key0000000000000000000000
https://mcp.example.com/tenant/3f2504e0-4f89-41d3-9a0c-0305e82c3301/mcp
`).concat([
  '{"A_TOKEN":"${env:A}","B_KEY":"${input:b}","C_SECRET":"{env:C}","D_TOKEN":"${D:-}","E_KEY":"{file:~/.e}"}',
  'token: ${{ secrets.ERP_TOKEN }}',
  'postgres://app:${DB_PASSWORD}@db/erp',
  'headers: { Authorization: `Bearer ${token}` }',
  'PORT=${PORT:-3000} TOKEN=${TOKEN:?set it first}',
  '"Authorization:${AUTH_HEADER}"',
]);
