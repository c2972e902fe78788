#include <stdio.h>

int main(void) {
    int choice, first, last;
    double t;
    for (;;) {
        printf("1. Celsius to Fahrenheit\n2. Fahrenheit to Celsius\n3. Table\n4. Quit\nYour choice: ");
        if (scanf("%d", &choice) != 1 || choice == 4) break;
        if (choice == 1) {
            printf("Degrees Celsius: ");
            scanf("%lf", &t);
            printf("That is %.1f F\n", t * 9 / 5 + 32);
        } else if (choice == 2) {
            printf("Degrees Fahrenheit: ");
            scanf("%lf", &t);
            printf("That is %.1f C\n", (t - 32) * 5 / 9);
        } else if (choice == 3) {
            printf("First value: ");
            scanf("%d", &first);
            printf("Last value: ");
            scanf("%d", &last);
            puts("Conversion table");
            for (int c = first; c <= last; c += 5) printf("%4d C %7.1f F\n", c, c * 9.0 / 5 + 32);
        } else {
            puts("Invalid choice.");
        }
    }
    puts("Goodbye.");
    return 0;
}
