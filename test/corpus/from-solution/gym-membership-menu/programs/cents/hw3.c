#include <stdio.h>
void menu() {
    printf("--------------------\n1. Adult  $40/month\n2. Child  $20/month\n3. Senior $30/month\n4. Quit\n--------------------\nOption? ");
}
int main() {
    int rate[4] = {0, 4000, 2000, 3000}, opt, mo, all = 0, k = 0;
    menu();
    scanf("%d", &opt);
    while (opt != 4) {
        if (opt > 0 && opt < 4) {
            printf("Months (1-24)? ");
            scanf("%d", &mo);
            if (mo > 0 && mo < 25) {
                int c = rate[opt] * mo;
                if (mo >= 12) c -= c / 10;
                all += c;
                k++;
                printf("The fee is $%d.%02d\n", c / 100, c % 100);
                printf("(so far today: $%d.%02d)\n", all / 100, all % 100);
            } else printf("Invalid number of months!\n");
        } else printf("Invalid option!\n");
        menu();
        scanf("%d", &opt);
    }
    printf("Sold: %d\nGrand total: $%d.%02d\nGoodbye\n", k, all / 100, all % 100);
}
