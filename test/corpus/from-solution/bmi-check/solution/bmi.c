#include <stdio.h>
#include <stdlib.h>

static double read_positive(const char *prompt) {
    double value;
    for (;;) {
        printf("%s", prompt);
        if (scanf("%lf", &value) != 1) exit(1);
        if (value > 0) return value;
        puts("Must be positive.");
    }
}

int main(void) {
    int people = 0;
    char again;
    do {
        double weight = read_positive("Weight in kg: ");
        double height = read_positive("Height in m: ");
        double bmi = weight / (height * height);
        printf("BMI: %.1f\n", bmi);
        printf("Category: %s\n", bmi < 18.5 ? "underweight" : bmi < 25 ? "normal" : bmi < 30 ? "overweight" : "obese");
        people++;
        printf("Another person (y/n)? ");
    } while (scanf(" %c", &again) == 1 && again == 'y');
    printf("People checked: %d\n", people);
    return 0;
}
