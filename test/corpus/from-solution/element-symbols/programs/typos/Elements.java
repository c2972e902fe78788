import java.util.Scanner;
public class Elements {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        String[] el = {"gold", "iron", "sodium", "silver", "lead", "copper"};
        String[] sy = {"Au", "Fe", "Na", "Ag", "Pb", "Cu"};
        boolean[] done = new boolean[6];
        int asked = 0, points = 0;
        while (asked < 4) {
            int x = (int) (Math.random() * 6);
            if (done[x]) continue;
            done[x] = true;
            asked++;
            System.out.println("Whats the chemcial symbol for " + el[x]);
            String first = scan.nextLine();
            if (first.equalsIgnoreCase(sy[x])) { System.out.println("Corect"); points += 2; }
            else {
                System.out.println("Nope, try agian. It begins with " + sy[x].substring(0, 1));
                String second = scan.nextLine();
                if (second.equalsIgnoreCase(sy[x])) { System.out.println("Corect"); points++; }
                else System.out.println("Nope the anwser is " + sy[x]);
            }
        }
        if (points > 3) System.out.println("You passed the quiz");
        else System.out.println("You failed the quiz");
        System.out.println("Your score was " + points + " out of 8");
    }
}
