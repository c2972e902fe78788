#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int seen[100], again[100];
int main() {
	char line[256], *w;
	int list[20], n = 0, u = 0, i;
	printf("Enter badge numbers: ");
	fgets(line, 256, stdin);
	for (w = strtok(line, " \n"); w; w = strtok(NULL, " \n")) {
		int b = atoi(w);
		n++;
		if (seen[b]) again[b]++;
		else { seen[b] = 1; list[u++] = b; }
	}
	printf("%d scans\n", n);
	printf("Badges:");
	for (i = 0; i < u; i++) printf(" %d", list[i]);
	printf("\n");
	for (i = 1; i < 100; i++)
		if (again[i] > 0)
			printf("Badge %d was scanned %d times\n", i, again[i]);
	return 0;
}
