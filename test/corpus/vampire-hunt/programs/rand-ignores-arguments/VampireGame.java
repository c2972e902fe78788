// VampireGame.java
import java.util.Random;
import java.util.Scanner;
public class VampireGame {
static Random random = new Random();
public static void main(String[] args) {
Scanner scanner = new Scanner(System.in);
int vX = myRand(0, 9);
int vY = myRand(0, 9);
System.out.println("Welcome to the vampire hunt game!");
System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
int option = Integer.parseInt(scanner.nextLine().trim());
if (option == 1) {
System.out.println("Victim at " + vX + " " + vY);
}
int bloodPts = myRand(5, 10);
System.out.println("You start with " + bloodPts + " blood points.");
boolean flag = true;
do {
System.out.print("Enter your target x and y-coordinates (both 0-9): ");
String[] parts = scanner.nextLine().trim().split(" ");
double dis = findDistance(vX, vY, Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
System.out.println("You are " + Math.round(dis * 100) / 100.0 + " units from your victim.");
if (dis == 0) {
System.out.println("You bit your victim! S/he is now a vampire.");
flag = false;
} else {
int attack = random.nextInt(3);
if (attack == 1) {
bloodPts -= 1;
System.out.println("You were grazed by an arrow, oops.");
} else if (attack == 2) {
bloodPts -= 2;
System.out.println("You were hit by an arrow, ouch.");
}
if (bloodPts < 0) {
System.out.println("Sorry, you were shot too many times; game over");
flag = false;
} else {
System.out.println("You have " + bloodPts + " blood points.");
}
}
} while (flag);
}
private static int myRand(int low, int high) {
return random.nextInt(10);
}
private static double findDistance(int x1, int y1, int x2, int y2) {
return Math.sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2));
}
}
