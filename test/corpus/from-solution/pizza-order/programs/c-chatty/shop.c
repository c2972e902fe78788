#include <stdio.h>
int main() {
    const char *nm[] = {"small", "medium", "large"};
    double base[] = {8, 10.5, 13.25}, sum = 0, fee = 0;
    int s, t, n = 0;
    char a[9] = "y";
    puts("Hi there! Hungry?");
    while (a[0] == 'y' || a[0] == 'Y') {
        puts("We have (1) small for $8, (2) medium for $10.50 and (3) large for $13.25.");
        printf("Which would you like? "); scanf("%d", &s);
        while (s < 1 || s > 3) { printf("Hmm, thats not a size.\nWhich would you like? "); scanf("%d", &s); }
        printf("A %s, great choice.\n", nm[s - 1]);
        printf("How many toppings on it? "); scanf("%d", &t);
        while (t < 0 || t > 5) {
            puts(t < 0 ? "You can't have negative toppings." : "Too many, 5 is the max.");
            printf("How many toppings on it? "); scanf("%d", &t);
        }
        printf("$%.2f + $%.2f of toppings = $%.2f\n", base[s - 1], t * 1.25, base[s - 1] + t * 1.25);
        sum += base[s - 1] + t * 1.25; n++;
        printf("Want one more? "); scanf("%8s", a);
    }
    printf("Should we deliver? "); scanf("%8s", a);
    if (a[0] == 'y' || a[0] == 'Y') { if (sum < 30) fee = 3; puts("Our driver is on the way."); }
    else puts("Ready for pickup in 20 minutes.");
    printf("%d pizza(s): $%.2f\nTax: $%.2f\n", n, sum, sum * .08);
    if (fee) printf("Delivery charge: $%.2f\n", fee);
    printf("Grand total: $%.2f\nEnjoy!\n", sum * 1.08 + fee);
}
