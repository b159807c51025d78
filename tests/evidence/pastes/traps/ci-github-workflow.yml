name: mcp-smoke
on: [push]
permissions:
  id-token: write
jobs:
  smoke:
    runs-on: ubuntu-24.04
    env:
      MCP_TOKEN: ${{ secrets.MCP_TOKEN }}
      MCP_TOKEN_USER_B: NByzWS0my4Ce5xUxE469sZrIFhCOBpJ98jzyUi
      STAGING_PASSWORD_V3: 1.2.3.Stella!
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: npx @modelcontextprotocol/inspector@latest --cli https://mcp.example.com/mcp --method tools/list
