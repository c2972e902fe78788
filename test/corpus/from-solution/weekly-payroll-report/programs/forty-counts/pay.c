#include <stdio.h>
#define MAX 10

int main(void) {
    char names[MAX][32];
    int hours[MAX], count, overtime = 0;
    double pay[MAX], rate, total = 0.0;

    printf("How many employees? ");
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        printf("Name: ");
        scanf("%31s", names[i]);
        printf("Hours: ");
        scanf("%d", &hours[i]);
        while (hours[i] < 0 || hours[i] > 60) {
            printf("Hours must be 0 to 60.\nHours: ");
            scanf("%d", &hours[i]);
        }
        printf("Rate: ");
        scanf("%lf", &rate);
        if (hours[i] >= 40) {
            pay[i] = 40 * rate + (hours[i] - 40) * 1.5 * rate;
            overtime++;
        } else {
            pay[i] = hours[i] * rate;
        }
        total += pay[i];
    }
    printf("\n%-10s %5s %9s %9s %9s\n", "Name", "Hours", "Gross", "Tax", "Net");
    for (int i = 0; i < count; i++)
        printf("%-10s %5d %9.2f %9.2f %9.2f\n", names[i], hours[i], pay[i], pay[i] * 0.2, pay[i] * 0.8);
    printf("Total gross: $%.2f\nTotal net: $%.2f\nWorked overtime: %d\n", total, total * 0.8, overtime);
    return 0;
}
