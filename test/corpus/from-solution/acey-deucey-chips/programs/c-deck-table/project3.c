// Project 3
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

const char *suit[4] = { "Hearts", "Diamonds", "Clubs", "Spades" };
const char *face[13] = { "Deuce", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace" };
int deck[4][13] = { 0 };

int dealCard( void )
{
   int row, column;
   do {
      row = rand() % 4;
      column = rand() % 13;
   } while ( deck[row][column] != 0 );
   deck[row][column] = 1;
   printf( "%7s of %-8s\n", face[column], suit[row] );
   return column;
} // end dealCard

int main( void )
{
   int bank = 100, wager, played = 0;
   char reply[10] = "y";
   srand( time( NULL ) );
   while ( reply[0] == 'y' ) {
      puts( "Dealing..." );
      int x = dealCard();
      int y = dealCard();
ask:
      printf( "Enter your wager: " );
      scanf( "%d", &wager );
      if ( wager < 0 || wager > bank ) {
         printf( "Error, you have %d chips to bet with\n", bank );
         goto ask;
      }
      if ( wager == 0 )
         printf( "No bet. Bank balance: %d\n", bank );
      else {
         puts( "And the third card is" );
         int z = dealCard();
         if ( ( x < z && z < y ) || ( y < z && z < x ) ) {
            bank += wager;
            printf( "Bank balance: %d\nPlayer wins\n", bank );
         }
         else {
            bank -= wager;
            printf( "Bank balance: %d\nPlayer loses\n", bank );
         }
      }
      if ( ++played == 6 || bank == 0 ) break;
      printf( "Would you like to play another round? " );
      scanf( "%9s", reply );
   } // end while
   printf( "You cash out %d chips. Goodbye\n", bank );
} // end main
