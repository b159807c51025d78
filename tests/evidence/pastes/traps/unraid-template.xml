<?xml version="1.0"?>
<Container version="2">
  <Name>mcp-foto</Name>
  <Repository>registry.fotostudio.example/mcp-foto:0.8.5</Repository>
  <Network>bridge</Network>
  <Config Name="Accesso archivio" Target="ARCHIVIO_LOGIN" Default="" Mode="" Description="La password dell'archivio foto" Type="Variable" Display="always" Required="true" Mask="true">Diaframma.f28</Config>
  <Config Name="Client" Target="MCP_SHARED" Default="" Mode="" Description="" Type="Variable" Display="always" Required="true" Mask="true">ZzU5ivSUKYF86qOMj1QJ6Knt</Config>
  <Config Name="Fuso" Target="TZ" Default="" Mode="" Description="" Type="Variable" Display="advanced" Required="false" Mask="false">Europe/Rome</Config>
</Container>
