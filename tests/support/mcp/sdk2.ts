import { createMcpExpressApp, mcpAuthMetadataRouter, requireBearerAuth } from '@modelcontextprotocol/express';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  createMcpHandler,
  fromJsonSchema,
  McpServer,
  OAuthError,
  OAuthErrorCode,
  requireScopes,
} from '@modelcontextprotocol/server';
import express from 'express';
import * as z from 'zod/mini';
import { invoicingTools } from './invoicing';

/** SDK 2.x: both revisions, without sessions. Its own application checks Origin; a bare Express one does not. */
export const sdk2 = {
  requireBearerAuth,
  mcpAuthMetadataRouter,
  invalidToken: (message: string) => new OAuthError(OAuthErrorCode.InvalidToken, message),
  application: (careful: boolean) => (careful ? createMcpExpressApp() : express().use(express.json())),
  endpoint(careful: boolean) {
    const tools = invoicingTools(careful);
    const handle = toNodeHandler(
      createMcpHandler(({ authInfo }) => {
        const server = new McpServer({ name: 'invoicing', version: '2.1.0' });
        for (const { name, description, input, annotations, scope, run } of tools) {
          const inputSchema = fromJsonSchema(z.toJSONSchema(z.object(input)));
          const scopeChallenge = careful && authInfo ? requireScopes(scope) : undefined;
          server.registerTool(name, { description, inputSchema, annotations, scopeChallenge }, (args) =>
            run(args, authInfo?.extra?.user),
          );
        }
        return server;
      }),
    );
    return (request, response) => handle(request, response, request.body);
  },
};
