#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int ok = 0;
    srand(time(NULL));
    printf("Unit Drill\n");
    for (int i = 1; i <= 5; i++) {
        int n = rand() % 10 + 1;
        double real, ans;
        printf("\nQuestion %d: Convert %d ", i, n);
        switch (rand() % 3) {
        case 0: printf("inches to centimeters\n"); real = n * 2.54; break;
        case 1: printf("miles to kilometers\n"); real = n * 1.609; break;
        default: printf("kilograms to pounds\n"); real = n * 2.205;
        }
        printf("Your answer: ");
        scanf("%lf", &ans);
        if (ans - real <= 0.1 && real - ans <= 0.1) { printf("Correct!\n"); ok++; }
        else printf("Wrong. The answer is %.2f\n", real);
    }
    double p = ok / 5.0 * 100;
    printf("\nScore: %.1f%%\nGrade: %c\n", p, p >= 90 ? 'A' : p >= 80 ? 'B' : p >= 70 ? 'C' : p >= 60 ? 'D' : 'F');
    return 0;
}
