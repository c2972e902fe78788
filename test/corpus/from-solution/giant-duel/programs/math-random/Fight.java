import java.util.Scanner;
public class Fight {
  static int dice() { return (int)(Math.random()*6)+1; }
  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    int health=15, enemy=20, heals=2, rounds=0;
    System.out.println("WELCOME TO GIANT FIGHTER");
    do {
      System.out.println("Your health is "+health+"\nThe giants health is "+enemy+"\nYou have "+heals+" bandages");
      System.out.println("Press 1 to jab, 2 to swing or 3 to bandage");
      int pick=scan.nextInt(); boolean moved=true;
      if (pick==1) { int a=dice(); enemy=enemy-a; System.out.println("Your jab did "+a+" damadge"); }
      else if (pick==2) {
        int a=dice(); int b=dice();
        System.out.println("First die: "+a+"\nSecond die: "+b);
        if (a!=1 && b!=1) { enemy=enemy-a-b; System.out.println("Your swing did "+(a+b)+" damadge"); }
        else System.out.println("You rolled a one so you missed");
      }
      else if (pick==3 && heals>0) { heals--; health+=6; if (health>15) health=15; System.out.println("You are back at "+health); }
      else if (pick==3) { moved=false; System.out.println("You dont have any more"); }
      else { moved=false; System.out.println("Thats not a move"); }
      if (moved) rounds++;
      if (moved && enemy>0) {
        int a=dice();
        System.out.println("The giant rolls a "+a);
        if (a==1) System.out.println("He falls down and misses"); else { health-=a; System.out.println("Ouch you loose "+a+" health"); }
      }
      System.out.println();
    } while (health>0 && enemy>0);
    System.out.println("It took "+rounds+" rounds");
    if (enemy<1) System.out.println("You killed the giant!"); else System.out.println("The giant got you!");
  }
}
