import java.util.*;
public class Fight {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rng = new Random();
        int you = 50, monster = 40;
        while (you > 0) {
            System.out.println("You: " + you + "  Monster: " + monster);
            System.out.print("1) Attack 2) Heal 3) Flee: ");
            int choice = in.nextInt();
            if (choice == 3) { System.out.println("You fled."); return; }
            if (choice == 1) {
                int hit = 6 + rng.nextInt(7);
                monster -= hit;
                System.out.println("You hit for " + hit + ".");
                if (monster <= 0) { System.out.println("You won!"); return; }
            } else { you = Math.min(50, you + 10); System.out.println("You heal."); }
            int hit = 4 + rng.nextInt(7);
            you -= hit;
            System.out.println("The monster hits for " + hit + ".");
        }
        System.out.println("You died.");
    }
}
