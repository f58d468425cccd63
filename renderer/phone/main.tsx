import '../state/no-eval.ts';
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import '../ui/tokens.css';
import '../ui/controls.css';
import '../ui/overlays.css';
import './phone.css';
import { createRoot } from 'react-dom/client';
import { stayConnected, usePhone } from '../socket/socket.ts';
import { Phone } from './Phone.tsx';

const element = document.getElementById('root');
if (element) createRoot(element).render(<Phone />);
// A browser that has been accepted as the player screen goes to that page.
usePhone.subscribe(({ content, token }) => content && location.replace(`/screen#${token}`));
stayConnected();
