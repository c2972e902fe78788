#include <stdio.h>
int main() {
    int num[10], size, i, j, t, moved, swaps = 0;
    printf("Enter size: ");
    scanf("%d", &size);
    while (size < 2 || size > 8) {
        printf("Size is invalid\nEnter size: ");
        scanf("%d", &size);
    }
    for (i = 0; i < size; i++) {
        printf("Enter element %d: ", i + 1);
        scanf("%d", &num[i]);
    }
    printf("Before: ");
    for (i = 0; i < size; i++) printf("%d ", num[i]);
    for (i = 1; i < size; i++) {
        moved = 0;
        for (j = 0; j < size - i; j++) {
            if (num[j] > num[j + 1]) {
                t = num[j];
                num[j] = num[j + 1];
                num[j + 1] = t;
                moved = 1; }
                swaps++;
        }
        printf("\nPass %d: ", i);
        for (j = 0; j < size; j++) printf("%d ", num[j]);
        if (!moved) break;
    }
    printf("\nAfter: ");
    for (i = 0; i < size; i++) printf("%d ", num[i]);
    printf("\nTotal swaps = %d\n", swaps);
    return 0;
}
