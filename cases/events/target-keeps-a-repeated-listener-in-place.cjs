// Adding the same listener to an EventTarget again neither doubles it nor moves it.
// rule: event-target-dispatch
// features: event-target
const target = new EventTarget();
const repeated = () => console.log('repeated');
target.addEventListener('ring', repeated);
target.addEventListener('ring', () => console.log('other'), { once: true });
target.addEventListener('ring', repeated);
target.dispatchEvent(new Event('ring'));
target.dispatchEvent(new Event('ring'));
