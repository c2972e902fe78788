#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int balls, slots, count[10] = {0}, fullest = 0;
    srand(time(NULL));
    printf("Number of balls: ");
    if (scanf("%d", &balls) != 1) return 1;
    printf("Number of slots: ");
    if (scanf("%d", &slots) != 1) return 1;
    for (int ball = 0; ball < balls; ball++) {
        int slot = 0;
        printf("Path: ");
        for (int row = 1; row < slots; row++) {
            int right = rand() % 2;
            putchar(right ? 'R' : 'L');
            slot += right;
        }
        putchar('\n');
        count[slot]++;
    }
    for (int slot = 0; slot < slots; slot++) {
        printf("Slot %d: %d\n", slot, count[slot]);
        if (count[slot] > count[fullest]) fullest = slot;
    }
    printf("The fullest slot is %d.\n", fullest);
    return 0;
}
