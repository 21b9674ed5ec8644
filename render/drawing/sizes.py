"""The sizes that pictures are drawn at.

Discord fits a picture into 277 x 350 on a phone, and 550 x 350 on a desktop. We draw at three times a
phone's size, which is a pixel to a pixel on most of them.
"""

WIDTH, MOST_HEIGHT = 831, 1050
LEGIBLE = 27  # the smallest text, which is shown at 9 pixels
