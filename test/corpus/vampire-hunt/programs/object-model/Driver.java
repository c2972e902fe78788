import java.util.*;

public class Driver {
    public static void main(String[] args) {
        Dice dice = new Dice(new Random());
        Victim victim = new Victim(dice);
        Scanner scan = new Scanner(System.in);
        System.out.println("Happy Halloween! Let's go hunting.");
        System.out.println("Do you want to cheat? (y/n)");
        String answer = scan.next().toLowerCase();
        if (answer.startsWith("y") || answer.equals("1")) System.out.println("Cheater! The victim's location is " + victim);
        int health = dice.myRand(5, 10);
        System.out.println("Your starting health is " + health + ".");
        while (true) {
            System.out.println("Guess the victim's x and y, separated by a space:");
            double d = victim.distanceTo(scan.nextInt(), scan.nextInt());
            if (d == 0) { System.out.println("Congratulations, you found the victim and took a bite!"); break; }
            System.out.printf("You missed! The distance to the victim is %.4f%n", d);
            int damage = dice.myRand(0, 2);
            health -= damage;
            if (damage == 0) System.out.println("You were not hit by an arrow this turn.");
            else if (damage == 1) System.out.println("A hunter's arrow grazes you; you lose one bloodpoint.");
            else System.out.println("A hunter's arrow hits you; you lose two bloodpoints.");
            if (health <= 0) { System.out.println("You have no bloodpoints left. You died."); break; }
            System.out.println("Your health is now " + health + ".");
        }
        System.out.println("Thanks for playing!");
    }
}
