#include <stdio.h>

#define MAX 8

static void print_array(const int a[], int n)
{
    for (int i = 0; i < n; i++)
        printf(" %d", a[i]);
    printf("\n");
}

int main(void)
{
    int a[MAX], n, swaps = 0;

    printf("Bubble Sort Tracer\n");
    for (;;) {
        printf("How many values (2-8)? ");
        if (scanf("%d", &n) != 1)
            return 1;
        if (n >= 2 && n <= MAX)
            break;
        printf("The size must be from 2 to 8.\n");
    }
    for (int i = 0; i < n; i++) {
        printf("Enter value %d: ", i + 1);
        if (scanf("%d", &a[i]) != 1)
            return 1;
    }
    printf("Original:");
    print_array(a, n);

    for (int pass = 1; pass < n; pass++) {
        int before = swaps;
        for (int i = 0; i < n - pass; i++) {
            if (a[i] > a[i + 1]) {
                int t = a[i];
                a[i] = a[i + 1];
                a[i + 1] = t;
                swaps++;
            }
        }
        printf("Pass %d:", pass);
        print_array(a, n);
        if (swaps == before)
            break;
    }
    printf("Sorted:");
    print_array(a, n);
    printf("Total swaps: %d\n", swaps);
    return 0;
}
