#include <stdio.h>
#include <string.h>

struct item { char name[32]; int cents, qty; } cart[20];
int count;

int table(void)
{
    int sum = 0;
    if (!count) puts("** no items in cart **");
    else puts("Qty Item            Each     Line");
    for (int i = 0; i < count; i++) {
        int line = cart[i].cents * cart[i].qty;
        printf("%3d %-12s%8.2f %8.2f\n", cart[i].qty, cart[i].name, cart[i].cents / 100.0, line / 100.0);
        sum += line;
    }
    return sum;
}

int main(void)
{
    int op, i, q;
    char w[32];
    double p;
    for (;;) {
        printf("MENU: 1=Add 2=Remove 3=View 4=Checkout\nSelect :");
        scanf("%d", &op);
        if (op == 4) break;
        if (op == 3) { table(); continue; }
        if (op != 1 && op != 2) { puts("ERROR invalid selection"); continue; }
        printf("Product :");
        scanf("%31s", w);
        for (i = 0; i < count && strcmp(cart[i].name, w); i++) ;
        if (op == 1) {
            printf("Price :"); scanf("%lf", &p);
            printf("Units :"); scanf("%d", &q);
            if (i == count) { strcpy(cart[i].name, w); cart[i].qty = 0; count++; }
            cart[i].cents = (int)(p * 100 + 0.5);
            cart[i].qty += q;
            printf("Added %d of %s\n", q, w);
        } else if (i == count) {
            puts("ERROR not in cart");
        } else {
            for (count--; i < count; i++) cart[i] = cart[i + 1];
            printf("Removed %s\n", w);
        }
    }
    puts("---------------------------------");
    int sub = table(), tax = (sub * 8 + 50) / 100;
    puts("---------------------------------");
    printf("%24s %8.2f\n%24s %8.2f\n%24s %8.2f\n", "SUBTOTAL", sub / 100.0, "TAX", tax / 100.0, "TOTAL", (sub + tax) / 100.0);
    return 0;
}
