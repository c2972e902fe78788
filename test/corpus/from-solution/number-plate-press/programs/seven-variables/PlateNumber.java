public class PlateNumber {
    public static void main(String[] args) {
        char l1 = (char)(65 + (int)(Math.random() * 26));
        char l2 = (char)(65 + (int)(Math.random() * 26));
        char l3 = (char)(65 + (int)(Math.random()*26));

        int n1 = (int)(Math.random() * 10);
        int n2 = (int)(Math.random() * 10);
        int n3 = (int)(Math.random() * 10);
        int n4 = (int)(Math.random()*10);

        System.out.println("The vehical plate number is " + l1 + l2 + l3 + n1 + n2 + n3 + n4);
    }
}
