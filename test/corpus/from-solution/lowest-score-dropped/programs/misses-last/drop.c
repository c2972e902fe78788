#include <stdio.h>
#define N 5

int smallest(int a[]) {
    int m = a[0];
    for (int i = 1; i < N - 1; i++)
        if (a[i] < m) m = a[i];
    return m;
}

int main() {
    int a[N], sum = 0;
    for (int i = 0; i < N; i++) {
        printf("Enter test %d\n", i + 1);
        scanf("%d", &a[i]);
        while (a[i] > 100 || a[i] < 0) {
            printf("Not valid. Enter test %d\n", i + 1);
            scanf("%d", &a[i]);
        }
        sum += a[i];
    }
    double avg = (sum - smallest(a)) / 4.0;
    printf("The lowest score is %d\n", smallest(a));
    printf("The average without it is %.2f\n", avg);
    if (avg >= 90) puts("Grade: A");
    else if (avg >= 80) puts("Grade: B");
    else if (avg >= 70) puts("Grade: C");
    else if (avg >= 60) puts("Grade: D");
    else puts("Grade: F");
    return 0;
}
