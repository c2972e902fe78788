#include <stdio.h>

int main()
{
	/* leaves */
	puts("\t    *");
	puts("\t   ***");
	puts("\t  *****");
	puts("\t *******");
	puts("\t*********");
	/* trunk */
	puts("\t   |||");
	puts("\t   |||");
	puts("\tHappy Holidays!");
	return 0;
}
