#include <stdio.h>
#define RATE 0.05

void change(double *balance, double by) {
    printf("Old balance: $%9.2f\n", *balance);
    *balance += by;
    printf("New balance: $%9.2f\n", *balance);
}

int main(void) {
    double balance = 1000.0, amt;
    int sel = 0, year = 0;
    while (sel != 5) {
        printf("\n(1) Make a deposit\n(2) Make a withdrawl\n(3) Add yearly interest\n(4) Balance inquiry\n(5) Quit\nSelection: ");
        scanf("%d", &sel);
        switch (sel) {
        case 1:
            printf("Deposit amount: $");
            scanf("%lf", &amt);
            change(&balance, amt);
            break;
        case 2:
            printf("Withdrawl amount: $");
            scanf("%lf", &amt);
            if (amt > balance) printf("Cannot withdraw $%.2f, funds too low.\n", amt);
            else change(&balance, -amt);
            break;
        case 3:
            printf("Interest for year %d: $%.2f\n", ++year, balance * RATE);
            change(&balance, balance * RATE);
            break;
        case 4: printf("Balance: $%9.2f\n", balance); break;
        case 5: printf("Ending balance: $%9.2f\n", balance); break;
        default: printf("%d is not a valid selection.\n", sel);
        }
    }
    return 0;
}
