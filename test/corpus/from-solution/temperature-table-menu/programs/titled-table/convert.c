#include <stdio.h>

double fahrenheit(double c) { return 32.0 + c * 1.8; }

double readNumber(const char *prompt) {
    double value = 0;
    printf("%s", prompt);
    scanf("%lf", &value);
    return value;
}

int main(void) {
    printf("*** Temperature Program ***\n");
    while (1) {
        printf("\n  1. Convert Celsius\n  2. Convert Fahrenheit\n  3. Make a table\n  4. Quit\n");
        int sel = (int)readNumber("Please make a selection: ");
        if (sel < 1 || sel > 4) { printf("ERROR - no such selection.\n"); continue; }
        if (sel == 4) break;
        if (sel == 3) {
            double low = readNumber("Lower limit (C): ");
            double high = readNumber("Upper limit (C): ");
            printf("Table from %.0f to %.0f in steps of 5\n%10s%12s\n", low, high, "Celsius", "Fahrenheit");
            for (double c = low; c <= high; c += 5) printf("%10.1f%12.1f\n", c, fahrenheit(c));
        } else {
            double t = readNumber("Temperature? ");
            if (sel == 1) printf("%.1f C converts to %.1f F\n", t, fahrenheit(t));
            else printf("%.1f F converts to %.1f C\n", t, (t - 32) / 1.8);
        }
    }
    printf("Program ended.\n");
    return 0;
}
