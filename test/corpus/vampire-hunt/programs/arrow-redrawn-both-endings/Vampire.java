//Author: (name)
//Project 4
import java.util.Scanner;
public class Vampire{
  public static void main(String[] args){
    Scanner input = new Scanner(System.in);
    int x1 = myRand(0,9);
    int y1 = myRand(0,9);
    System.out.println("Welcome to the vampire hunt game!");
    System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
    int cheat = input.nextInt();
    if(cheat == 1){
      System.out.println("Victim at " + x1 + " " + y1);
    }
    int bloodpoints = myRand(5,10);
    System.out.println("You start with " + bloodpoints + " blood points.");
    while(bloodpoints > 0){
      System.out.println("");
      System.out.print("Enter your target x and y-coordinates (both 0-9): ");
      int x2 = input.nextInt();
      int y2 = input.nextInt();
      System.out.printf("You are %.2f", findDistance(x1,y1,x2,y2));
      System.out.println(" units from your victim.");
      if(x1 == x2 && y1 == y2){
        System.out.println("You bit your victim! S/he is now a vampire.");
        break;
      }
      if(myRand(0,2) == 0){
        //miss, nothing happens
      }
      else if(myRand(0,2) == 1){
        System.out.println("You were grazed by an arrow, oops.");
        bloodpoints--;
      }
      else if(myRand(0,2) == 2){
        System.out.println("You were hit by an arrow, ouch.");
        bloodpoints = bloodpoints - 2;
      }
      if(bloodpoints > 0)
        System.out.println("You have " + bloodpoints + " blood points.");
    }
    System.out.println("Sorry, you were shot too many times; game over");
  }
  /********************************************
  int myRand(int low, int high)
  returns a random integer from low to high
  ********************************************/
  public static int myRand(int low, int high){
    return (int)(low + Math.floor(Math.random() * (high - low + 1)));
  }
  /********************************************
  double findDistance(int x1, int y1, int x2, int y2)
  returns the distance between (x1,y1) and (x2,y2)
  ********************************************/
  public static double findDistance(int x1, int y1, int x2, int y2){
    return Math.sqrt(Math.pow(x1-x2,2) + Math.pow(y1-y2,2));
  }
}
