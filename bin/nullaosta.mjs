#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { main } from '../build/cli/main.js';

process.exitCode = await main(process.argv.slice(2), fileURLToPath(new URL('../dist/', import.meta.url)));
