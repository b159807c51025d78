The Java bridge won't start, this is the relevant bit:
<bridge version="5.3.1">
  <Connector port="8443" keystoreFile="conf/bridge.p12" keystorePass="paddleboat"/>
  <datasource>
    <username>freight_ro</username>
    <passwordProd><![CDATA[P<llet&Jack19]]></passwordProd>
    <tokenValue>2.0.4c563050bf662e6c6c464093</tokenValue>
  </datasource>
</bridge>
