import java.util.*;

class Die {
    private int sides, value;
    Die(int n) { sides = n; roll(); }
    void roll() { Random r = new Random(); value = r.nextInt(sides) + 1; }
    int getValue() { return value; }
}

public class Fishing {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Die die = new Die(6);
        int score = 0;
        int count = 0;
        char again = 'y';
        System.out.println("Let's go fishing!");
        while (again == 'y' || again == 'Y') {
            die.roll();
            count++;
            System.out.println("\nYou rolled a " + die.getValue());
            switch (die.getValue()) {
                case 1: System.out.println("Wow, you reeled in a huge fish!"); score += 50; break;
                case 2: System.out.println("Yuck, its somebodys old shoe."); score += 1; break;
                case 3: System.out.println("Aww, a little fish."); score += 10; break;
                case 4: System.out.println("Clank! Just a tin can."); score += 2; break;
                case 5: System.out.println("JACKPOT! The golden trout!"); score += 100; break;
                case 6: System.out.println("Nothing but seaweed."); break;
            }
            System.out.print("Do you want to keep fishing? Y or N: ");
            again = kb.next().charAt(0);
        }
        System.out.println("You cast your line " + count + " times and earned " + score + " points.");
        if (score >= 100)
            System.out.println("Great job, you are a pro!");
        else if (score >= 20)
            System.out.println("Fair enough for a beginner.");
        else
            System.out.println("Poor you, stick to the supermarket.");
    }
}
