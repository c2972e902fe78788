import java.util.*;
class Question {
    String month; int days = 31;
    Question(String m) {
        month = m;
        if (m.equals("February")) days = 28;
        if ("April June September November".contains(m)) days = 30;
    }
}
public class Test3 {
    public static void main(String[] args) {
        ArrayList<Question> bank = new ArrayList<>();
        for (String m : "January February March April May June July August September October November December".split(" ")) bank.add(new Question(m));
        Scanner k = new Scanner(System.in);
        int good = 0;
        System.out.println("Lets see if you know your months");
        while (bank.size() > 7) {
            Question q = bank.remove((int)(Math.random() * bank.size()));
            System.out.print(q.month + " has how many days? ");
            int g = k.nextInt();
            if (g != q.days) System.out.println("No, not " + g + ". Its " + q.days + ".");
            else { System.out.println("Yes, " + g + " is right."); good++; }
        }
        if (good > 2) System.out.println("Result: passed"); else System.out.println("Result: failed");
        System.out.println("Right: " + good + "  Wrong: " + (5 - good) + "  Grade: " + good * 20 + "%");
    }
}
