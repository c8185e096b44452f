/** A Refresh header would do nothing at an address with a #fragment, such as a member's. */

setTimeout(() => location.reload(), 5000);
