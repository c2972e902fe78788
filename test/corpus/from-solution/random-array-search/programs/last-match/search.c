#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int find(int arr[], int n, int key) {
    int where = -1;
    for (int i = 0; i < n; i++) {
        if (arr[i] == key) {
            where = i;
        }
    }
    return where;
}

int main(void) {
    int arr[20], n, key;
    srand((unsigned) time(NULL));
    printf("How many numbers? ");
    scanf("%d", &n);
    printf("Array: ");
    for (int i = 0; i < n; i++) {
        arr[i] = 1 + rand() % 30;
        printf("%d ", arr[i]);
    }
    printf("\n");
    while (1) {
        printf("Search value (0 to stop): ");
        scanf("%d", &key);
        if (key == 0) break;
        int k = find(arr, n, key);
        if (k < 0) printf("%d not found\n", key);
        else printf("%d found at index %d\n", key, k);
    }
    int max = arr[0], min = arr[0];
    for (int i = 1; i < n; i++) {
        if (arr[i] > max) max = arr[i];
        if (arr[i] < min) min = arr[i];
    }
    printf("Largest: %d\nSmallest: %d\n", max, min);
    return 0;
}
