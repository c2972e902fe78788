#include <stdio.h>

int main(void)
{
    int bal = 200, n = 0, ch, a;
    while (1) {
        printf("[1] Balance [2] Deposit [3] Withdraw [4] Quit\nEnter choice: ");
        if (scanf("%d", &ch) != 1 || ch == 4) break;
        if (ch == 1) {
            printf("Current balance is $%d\n", bal);
        } else if (ch == 2) {
            printf("Enter deposit amount: ");
            scanf("%d", &a);
            if (a <= 0) {
                printf("Error: invalid amount\n");
                continue;
            }
            bal += a;
            n++;
            printf("Deposited $%d\nNew balance is $%d\n", a, bal);
        } else if (ch == 3) {
            printf("Enter withdrawal amount: ");
            scanf("%d", &a);
            if (a <= 0) printf("Error: invalid amount\n");
            else if (a % 20 != 0) printf("Error: not a multiple of 20\n");
            else if (a + 2 > bal) printf("Error: insufficient funds\n");
            else {
                bal -= a + 2;
                n++;
                printf("Withdrew $%d\nFee $2\nNew balance is $%d\n", a, bal);
            }
        } else {
            printf("Error: invalid choice\n");
        }
    }
    printf("Total transactions: %d\nFinal balance is $%d\n", n, bal);
    return 0;
}
