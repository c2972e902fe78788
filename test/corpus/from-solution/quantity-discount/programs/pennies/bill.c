#include <stdio.h>

void show(const char *label, int pennies) {
    printf("%-12s: $ %d.%02d\n", label, pennies / 100, pennies % 100);
}

int main() {
    double dollars;
    int count, off = 0;
    printf("Please enter the price in dollars: ");
    scanf("%lf", &dollars);
    printf("Please enter the quantity: ");
    scanf("%d", &count);
    int each = (int)(dollars * 100 + 0.5);
    int sub = each * count;
    if (count >= 50) off = (sub * 3 + 5) / 10;
    else if (count >= 20) off = (sub * 2 + 5) / 10;
    else if (count >= 10) off = (sub + 5) / 10;
    int tax = ((sub - off) * 7 + 50) / 100;
    show("Unit price", each);
    printf("Quantity    : %d\n", count);
    show("Subtotal", sub);
    show("Discount", off);
    show("Sales tax", tax);
    show("Amount due", sub - off + tax);
    return 0;
}
