import java.util.*;
class Die {
    int value;
    void roll() { value = (int) (Math.random() * 6) + 1; }
}
public class DiceGame {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Die one = new Die(), two = new Die();
        int points = 0, comp = 0;
        String ans = "y";
        while (ans.equalsIgnoreCase("y")) {
            one.roll(); two.roll();
            points += one.value + two.value;
            System.out.println("Die 1: " + one.value + "\nDie 2: " + two.value);
            System.out.println("You now have " + points + " points");
            if (points > 18) { System.out.println("To high, the computer wins"); System.exit(0); }
            System.out.println("Do you want to role again? (y/n)");
            ans = s.nextLine();
        }
        for (int i = 0; i < 3; i++) { one.roll(); comp += one.value; }
        System.out.println("The computer has " + comp + " points");
        if (points > comp) System.out.println("Congradulations you won");
        else if (comp > points) System.out.println("Sorry you lost");
        else System.out.println("Tie game");
    }
}
