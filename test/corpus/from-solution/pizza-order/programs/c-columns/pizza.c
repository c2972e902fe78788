#include <ctype.h>
#include <stdio.h>
int main(void) {
    float sub = 0, p, fee = 0;
    int s, t, n = 0;
    char c;
    printf("MENU\n1 Small   $ 8.00\n2 Medium  $10.50\n3 Large   $13.25\n\n");
    do {
        for (;;) {
            printf("Enter size: "); scanf("%d", &s);
            if (s >= 1 && s <= 3) break;
            printf("Invalid input!\n");
        }
        for (;;) {
            printf("Enter toppings: "); scanf("%d", &t);
            if (t >= 0 && t <= 5) break;
            printf("Invalid input!\n");
        }
        switch (s) { case 1: p = 8; break; case 2: p = 10.5; break; default: p = 13.25; }
        p += t * 1.25;
        printf("Price = $%6.2f\n", p);
        sub += p; n++;
        printf("More pizza (y/n): "); scanf(" %c", &c);
    } while (tolower(c) == 'y');
    printf("Home delivery (y/n): "); scanf(" %c", &c);
    if (tolower(c) == 'y' && sub < 30) fee = 3;
    printf("\nITEMS     %7d\nSUBTOTAL $%7.2f\nTAX      $%7.2f\nDELIVERY $%7.2f\n-----------------\nTOTAL    $%7.2f\n", n, sub, sub * .08, fee, sub * 1.08 + fee);
    return 0;
}
