#include <stdio.h>
int ask(char *q, int lo, int hi) {
    int v;
    printf("%s", q); scanf("%d", &v);
    while (v < lo || v > hi) { printf("Wrong number.\n%s", q); scanf("%d", &v); }
    return v;
}
int main() {
    double b[] = {8, 10.5, 13.25}, p, sub = 0, fee = 0;
    int n = 0; char c;
    puts("1: small $8.00\n2: medium $10.50\n3: large $13.25");
    do {
        p = b[ask("What size? ", 1, 3) - 1];
        p += 1.25 * ask("How many toppings? ", 0, 5);
        printf("That will be $%.2f\nOne more pizza? ", p);
        sub += p; n++;
        scanf(" %c", &c);
    } while (c == 'y' || c == 'Y');
    printf("Deliver it? "); scanf(" %c", &c);
    if ((c == 'y' || c == 'Y') && p < 30) fee = 3;
    printf("Count %d\nSubtotal $%.2f\nTax $%.2f\n", n, sub, sub * .08);
    if (fee > 0) printf("Delivery $%.2f\n", fee);
    printf("Total $%.2f\n", sub * 1.08 + fee);
}
