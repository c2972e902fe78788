#include <stdio.h>
#include <stdlib.h>

int main() {
    const char *ranks[13] = {"Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"};
    const char *suits[4] = {"Diamonds","Hearts","Clubs","Spades"};
    int r = rand() % 13;
    int s = rand() % 4;
    printf("You cut the %s of %s\n", ranks[r], suits[s]);
    printf("This card is %s\n", s < 2 ? "red" : "black");
    return 0;
}
