import java.util.Scanner;
public class Survival {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int health = 10, planks = 2, day = 0;
        while (health > 0 && day < 5) {
            day++;
            System.out.println("It is day " + day + ". You have " + health + " health and " + planks + " planks.");
            int pick;
            do {
                System.out.println("Type 1 to search, 2 to rest or 3 to give up");
                pick = input.nextInt();
                if (pick < 1 || pick > 3) System.out.println("Invalid selection");
            } while (pick < 1 || pick > 3);
            if (pick == 3) { System.out.println("You surrendered. Game over"); return; }
            if (pick == 1) {
                int got = (int) (Math.random() * 3) + 1;
                planks += got;
                System.out.println("Planks found: " + got);
            } else {
                health = Math.min(health + 3, 10);
                System.out.println("You rested up");
            }
            int zombies = (int) (Math.random() * 6) + 1;
            System.out.println("Zombies tonight: " + zombies);
            int broke = 0, hurt = 0;
            for (int i = 0; i < zombies; i++) {
                if (planks > 0) { planks--; broke++; }
                else hurt += 2;
            }
            System.out.println("Planks broken: " + broke);
            health -= hurt;
            if (hurt > 0) System.out.println("Health lost: " + hurt);
            else System.out.println("Your barricade held up");
        }
        if (health > 0) System.out.println("You survived! Remaining health: " + health);
        else System.out.println("You did not survive night " + day);
    }
}
