#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    char *a[] = {"inch(es)", "mile(s)", "kilogram(s)"}, *b[] = {"centimetres", "kilometres", "pounds"};
    double f[] = {2.54, 1.609, 2.205}, x, d;
    int i, k, n, marks = 0;
    char g;
    srand(time(0));
    printf("CONVERSION TEST\nRemember:\n");
    for (i = 0; i < 3; i++) printf("  1 %s = %g %s\n", a[i], f[i], b[i]);
    for (i = 0; i < 5; i++) {
        k = rand() % 3;
        n = 1 + rand() % 10;
        printf("Q%d) change %d %s into %s: ", i + 1, n, a[k], b[k]);
        scanf("%lf", &x);
        d = x - n * f[k];
        if (d < 0) d = -d;
        if (d <= 0.1) { printf("right\n"); marks += 20; }
        else printf("wrong, should be %.2f %s\n", n * f[k], b[k]);
    }
    if (marks >= 90) g = 'A'; else if (marks >= 80) g = 'B'; else if (marks >= 70) g = 'C'; else if (marks >= 60) g = 'D'; else g = 'F';
    printf("you scored %d%% and get grade %c\n", marks, g);
    if (g == 'F') printf("keep practising!\n");
    return 0;
}
