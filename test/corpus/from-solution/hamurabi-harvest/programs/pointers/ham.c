#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int between(int lo, int hi) { return lo + rand() % (hi - lo + 1); }
int order(const char *verb, int *grain) {
    int n;
    printf("How many bushels will you %s? ", verb); scanf("%d", &n);
    if (n > *grain) { printf("The store does not hold that much.\n"); return order(verb, grain); }
    *grain -= n;
    return n;
}
const char *noun(int n) { return n == 1 ? "person" : "people"; }
int main(void) {
    int people = 20, grain = 600, n;
    srand(time(NULL));
    printf("H A M U R A B I\nEach person needs 10 bushels a year.\n");
    for (int year = 1; year <= 4 && people; year++) {
        printf("\nIn year %d there are %d bushels for %d %s.\n", year, grain, people, noun(people));
        int food = order("hand out", &grain);
        int seed = order("plant", &grain);
        n = between(1, 5);
        grain += n * seed;
        printf("You harvest %d bushels at %d per bushel planted.\n", n * seed, n);
        if (between(1, 4) == 2) { n = grain / 10; grain -= n; printf("Rats destroy %d bushels!\n", n); }
        n = people - food / 10;
        if (n > 0) { people -= n; printf("%d %s died of hunger.\n", n, noun(n)); }
        else { n = between(1, 3); people += n; printf("Nobody starved, and %d %s joined you.\n", n, noun(n)); }
    }
    if (!people) printf("Your village has died out.\n");
    printf("People at the end: %d\nGrain at the end: %d\n", people, grain);
}
