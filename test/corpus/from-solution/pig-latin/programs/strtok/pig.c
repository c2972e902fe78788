#include <ctype.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    char line[300];
    printf("enter you're sentance: ");
    fgets(line, 300, stdin);
    for (int i = 0; line[i]; i++) line[i] = tolower(line[i]);
    printf("the translaton is\n");
    char *w = strtok(line, " \n");
    while (w != NULL) {
        int k = strcspn(w, "aeiou");
        if (k == 0) printf("%sway ", w);
        else printf("%s%.*say ", w + k, k, w);
        w = strtok(NULL, " \n");
    }
    printf("\n");
    return 0;
}
