#include <stdio.h>
#include <stdlib.h>
#include <time.h>
void line(const char *label, int cents) { printf("  %-12s $%7.2f\n", label, cents / 100.0); }
int main() {
    char *days[] = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday"};
    int bank = 2000;
    srand(time(0));
    printf("Fresh lemonade! Lets make some money.\n");
    for (int i = 0; i < 5; i++) {
        int temp = 65 + rand() % 25, want, n;
        float f;
        printf("\n%s (day %d): %d degrees and ", days[i], i + 1, temp);
        switch (rand() % 3) {
            case 0: puts("cloudy"); want = 20; break;
            case 1: puts("rainy"); want = 10; break;
            default: puts("sunny"); want = 40;
        }
        do {
            printf("Number of cups at $0.50 each? ");
            scanf("%d", &n);
            if (n * 50 > bank) puts("Can't aford it.");
        } while (n * 50 > bank);
        printf("Charge how much? ");
        scanf("%f", &f);
        int p = f * 100 + 0.5;
        want = p > 200 ? 0 : p > 100 ? want / 2 : want;
        int sold = n < want ? n : want;
        bank += sold * p - n * 50;
        printf("  %d cups were sold\n", sold);
        line("Cup cost", n * 50);
        line("Takings", sold * p);
        line("Profit/loss", sold * p - n * 50);
        line("In the bank", bank);
    }
    printf("\nAfter 5 days you have $%.2f\n", bank / 100.0);
    return 0;
}
