import { delimiter } from 'node:path';
import { useStage } from '../support/stage.ts';
import './approvals.scenarios.ts';
import './dropped-commits.scenarios.ts';
import { programs } from './landing.scenarios.ts';
import './pushes.scenarios.ts';
import './shipments.scenarios.ts';
import { stage } from './stage.ts';

useStage({ env: { PATH: programs + delimiter + process.env.PATH } }, stage);
