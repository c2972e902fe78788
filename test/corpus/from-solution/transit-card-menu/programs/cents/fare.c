#include <stdio.h>

void money(char *label, int c) { printf("%s $%d.%02d\n", label, c / 100, c % 100); }

int main() {
    int cents = 500, used = 0, rides = 0, op = 0, x;
    while (op != 4) {
        printf("1=top up 2=ride 3=balance 4=quit\n> ");
        scanf("%d", &op);
        if (op == 1) {
            printf("amount: ");
            scanf("%d", &x);
            if (x >= 1 && x <= 20) { cents += x * 100; money("balance", cents); }
            else printf("wrong amount\n");
        } else if (op == 2) {
            printf("zones: ");
            scanf("%d", &x);
            x = 150 + 75 * x;
            if (x <= cents) {
                cents -= x;
                used += x;
                rides++;
                money("fare", x);
                money("balance", cents);
            } else printf("refused\n");
        } else if (op == 3) money("balance", cents);
        else if (op != 4) printf("unknown option\n");
    }
    printf("rides %d\n", rides);
    money("spent", used);
    return 0;
}
