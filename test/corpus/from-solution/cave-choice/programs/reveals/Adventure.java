import java.util.Scanner;
public class Adventure {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int coins = 0;
        String more;
        System.out.println("Welcome brave adventurer! You can win 10 to 50 coins per trip.");
        do {
            int safe = (int) (Math.random() * 2) + 1;
            int mine;
            do {
                System.out.print("Enter the cave number: ");
                mine = Integer.parseInt(kb.nextLine().trim());
                if (mine != 1 && mine != 2) System.out.println("Cave " + mine + " does not exist.");
            } while (mine != 1 && mine != 2);
            System.out.println("You walk into cave " + mine + ".");
            System.out.println("The friendly dragon was in cave " + safe + ".");
            if (mine == safe) {
                int t = (int) (Math.random() * 41) + 10;
                coins += t;
                System.out.println("Lucky you! Treasure found: " + t);
            } else System.out.println("Uh oh, the other dragon chases you out. No treasure.");
            System.out.print("Another trip (y/n): ");
            more = kb.nextLine();
        } while (more.equals("y"));
        System.out.println("Your final treasure is " + coins + " coins.");
    }
}
