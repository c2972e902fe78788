#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int rollDie( void );

int main( void )
{
   int bankBalance = 100;
   int wager, pick, i, same;
   int die[ 3 ];
   int played = 0, wins = 0;

   srand( time( NULL ) );
   printf( "Bank balance is %d\n", bankBalance );

   do {
      printf( "Enter wager ( 0 to end ): " );
      scanf( "%d", &wager );
      while ( wager < 0 || wager > bankBalance ) {
         printf( "Not a valid wager. Enter wager: " );
         scanf( "%d", &wager );
      }
      if ( wager != 0 ) {
         printf( "Enter your number: " );
         scanf( "%d", &pick );
         while ( pick < 1 || pick > 6 ) {
            printf( "Not a valid number. Enter your number: " );
            scanf( "%d", &pick );
         }
         same = 0;
         for ( i = 0; i < 3; i++ ) {
            die[ i ] = rollDie();
            same += die[ i ] == pick;
         }
         printf( "Player rolled %d - %d - %d\n", die[0], die[1], die[2] );
         ++played;
         if ( same == 0 ) {
            printf( "Player loses %d\n", wager );
            bankBalance -= wager;
         }
         else {
            int pay = same == 3 ? wager * 5 : wager * same;
            printf( "Player wins %d\n", pay );
            bankBalance += pay;
            ++wins;
         }
         printf( "Bank balance is %d\n", bankBalance );
      }
   } while ( wager != 0 && bankBalance > 0 );

   if ( bankBalance == 0 )
      printf( "Sorry. You busted! No money left\n" );
   printf( "%d played, %d won, final balance %d\n", played, wins, bankBalance );
   return 0;
} /* end main */

int rollDie( void )
{
   return 1 + ( rand() % 6 );
}
