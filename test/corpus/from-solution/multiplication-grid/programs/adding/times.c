#include <stdio.h>

int main() {
    int size, row, col;
    printf("size: ");
    scanf("%d", &size);
    while (size <= 0 || size >= 13) {
        printf("invalled size, enter agian: ");
        scanf("%d", &size);
    }
    for (row = 1; row <= size; row++) {
        int value = 0;
        for (col = 0; col < size; col++) {
            value += row;
            printf("%-5d", value);
        }
        printf("\n");
    }
    return 0;
}
