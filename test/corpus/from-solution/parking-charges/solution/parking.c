#include <stdio.h>

static double calculateCharges(double hours) {
    double charge = 2.0;
    for (int paid = 3; paid < hours; paid++) charge += 0.5;
    return charge > 10.0 ? 10.0 : charge;
}

int main(void) {
    double hours[3], totalHours = 0, totalCharge = 0;
    for (int i = 0; i < 3; i++) {
        printf("Hours parked for car %d: ", i + 1);
        if (scanf("%lf", &hours[i]) != 1) return 1;
    }
    printf("%-5s%7s%8s\n", "Car", "Hours", "Charge");
    for (int i = 0; i < 3; i++) {
        double charge = calculateCharges(hours[i]);
        printf("%-5d%7.1f%8.2f\n", i + 1, hours[i], charge);
        totalHours += hours[i];
        totalCharge += charge;
    }
    printf("%-5s%7.1f%8.2f\n", "TOTAL", totalHours, totalCharge);
    return 0;
}
